# The time somewhere else. A city that names its time zone, such as Tokyo, is known in that spelling without a line here.

parts:
  zone.Europe/London: England | Scotland | Wales | [the] UK | Britain | Edinburgh | Manchester
  zone.Europe/Dublin: Ireland
  zone.Europe/Lisbon: Portugal
  zone.Europe/Paris: France
  zone.Europe/Berlin: Germany | Munich | Frankfurt | Hamburg
  zone.Europe/Madrid: Spain | Barcelona
  zone.Europe/Rome: Italy | Milan | Venice
  zone.Europe/Amsterdam: "[the] Netherlands | Holland"
  zone.Europe/Zurich: Switzerland | Geneva
  zone.Europe/Stockholm: Sweden
  zone.Europe/Warsaw: Poland
  zone.Europe/Athens: Greece
  zone.Europe/Kyiv: Ukraine | Kyiv
  zone.Europe/Istanbul: Turkey
  zone.Europe/Moscow: St Petersburg
  zone.Africa/Cairo: Egypt
  zone.Africa/Johannesburg: South Africa | Cape Town
  zone.Africa/Lagos: Nigeria
  zone.Africa/Nairobi: Kenya
  zone.Asia/Jerusalem: Israel | Tel Aviv
  zone.Asia/Dubai: Abu Dhabi
  zone.Asia/Karachi: Pakistan | Lahore | Islamabad
  zone.Asia/Kolkata: India | [New] Delhi | Mumbai | Bangalore | Chennai | Kolkata
  zone.Asia/Bangkok: Thailand | Vietnam | Hanoi
  zone.Asia/Singapore: Malaysia
  zone.Asia/Manila: "[the] Philippines"
  zone.Asia/Shanghai: China | Beijing | Shenzhen
  zone.Asia/Seoul: "[South] Korea"
  zone.Asia/Tokyo: Japan | Osaka | Kyoto
  zone.Australia/Sydney: Canberra
  zone.Pacific/Auckland: New Zealand | Wellington
  zone.Pacific/Honolulu: Hawaii
  zone.America/Los_Angeles: LA | California | San Francisco | San Diego | Seattle | Las Vegas | [the] West Coast | Pacific time
  zone.America/Denver: Colorado | Salt Lake City | Mountain time
  zone.America/Chicago: Dallas | Houston | Austin | New Orleans | Minneapolis | Central time
  zone.America/New_York: New York City | NYC | Boston | Washington DC | Philadelphia | Miami | Orlando | Atlanta | Montreal | [the] East Coast | Eastern time
  zone.America/Sao_Paulo: Rio [de Janeiro]
  zone.America/Argentina/Buenos_Aires: Argentina

sentences:
  world_clock.time: |
    [tell me | do you know] (what time is it | what time it is | what's the time | what is the time | [the] [current | local] time) [over] in {zone}
    what's the (current | local) time in {zone}
    in {zone} what time is it

replies:
  time_elsewhere: It's {time|clock}[ on {weekday|weekday}] in {place}.

examples:
  - say: what time is it in Tokyo
    skill: world_clock.time
