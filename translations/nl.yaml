configuration:
  use_model:
    name: Een model gebruiken
    description: Vraag een taalmodel naar zinnen die de regels niet begrijpen. Al het andere werkt ook zonder.
  model:
    name: Model
    description: De naam van het model op de server. Ollama downloadt het als het ontbreekt. Vul none in om alleen het embeddingmodel te gebruiken.
  embedding_model:
    name: Embeddingmodel
    description: Vindt wat er bedoeld wordt met zinnen als "ik zie geen hand voor ogen". Het werkt zonder het chatmodel. Vul none in om het niet te gebruiken.
  embedding_url:
    name: Adres van de embeddingserver
    description: Alleen voor een server die niet beide modellen kan aanbieden, zoals llama-server.
  model_api:
    name: Soort modelserver
    description: Kies openai voor llama-server, vLLM, LM Studio en andere OpenAI-compatibele servers.
  model_url:
    name: Adres van de modelserver
    description: Laat dit leeg om de add-on Bridle Model te gebruiken.
  model_api_key:
    name: Sleutel van de modelserver
    description: Alleen voor een server die erom vraagt.
  model_timeout:
    name: Time-out van het model
    description: Het aantal seconden dat op het model wordt gewacht, op een traag apparaat. Laat dit leeg voor de waarde van het profiel.
  fallback_agent:
    name: Reserveagent
    description: De entiteit-ID van een andere gespreksagent, zoals conversation.ollama, voor wat Bridle niet kan beantwoorden. Die mag Home Assistant niet kunnen bedienen. Zijn antwoorden worden niet gecontroleerd, en met een cloudagent verlaten die zinnen je huis.
  profile:
    name: Profiel
    description: Hoeveel het model mag gebruiken. auto kiest low_memory onder 4 GB, en strict laat alles bevestigen wat het model voorstelt.
  trace_days:
    name: Bewaartermijn van traces (dagen)
    description: Een trace legt vast wat er is gezegd en hoe er is beslist. Bij 0 wordt niets vastgelegd.
  trace_megabytes:
    name: Ruimte voor traces (MB)
    description: Boven deze omvang worden de oudste traces verwijderd.
  otlp_url:
    name: OpenTelemetry-adres
    description: Stuur elk verzoek als spans naar deze OTLP/HTTP-collector.
  documents_dir:
    name: Documentenmap
    description: Antwoord uit de tekst-, Markdown- en pdf-bestanden in deze map, zoals /config/documents.
  git_dir:
    name: Git-repository
    description: Beantwoord vragen over deze repository, zoals /homeassistant. Die wordt alleen gelezen, en geheimen worden nooit voorgelezen.
  wikipedia:
    name: Wikipedia
    description: Zoek korte feiten op in Wikipedia. Die vragen verlaten je huis.
  wikipedia_contact:
    name: Contact voor Wikipedia
    description: Je e-mail- of webadres. Wikipedia vraagt programma's hierom en kan ze zonder adres weigeren. Niemand anders krijgt het.
  searxng_url:
    name: SearXNG-adres
    description: Zoek korte feiten op via deze SearXNG-instantie. Die vragen verlaten je huis.
  read_web_pages:
    name: Webpagina's lezen
    description: Vat een openbare webpagina samen als je het adres geeft.
  rerank_url:
    name: Adres van de rerankserver
    description: Een server met /v1/rerank, om passages beter te rangschikken dan alleen op hun woorden.
  mqtt:
    name: MQTT-apparaten
    description: Bedien de MQTT-apparaten in devices.yaml rechtstreeks.
  mqtt_url:
    name: Adres van de MQTT-broker
    description: Laat dit leeg om de add-on Mosquitto te gebruiken.
  mqtt_username:
    name: MQTT-gebruikersnaam
    description: Voor een broker waarvan het adres hierboven staat.
  mqtt_password:
    name: MQTT-wachtwoord
    description: Voor een broker waarvan het adres hierboven staat.
  matter:
    name: Matter-apparaten
    description: Bedien de Matter-apparaten in devices.yaml rechtstreeks.
  matter_url:
    name: Adres van de Matter Server
    description: Laat dit leeg om de add-on Matter Server te gebruiken.
  miot:
    name: Xiaomi MIoT-apparaten
    description: Bedien de MIoT-apparaten in devices.yaml rechtstreeks, via het lokale netwerk.
  log_level:
    name: Logniveau
    description: Hoeveel er in het logboek komt. Het bevat nooit een token of een wachtwoord.
