# What people call things beside the names that they were given.

grammar:
  naming:
    headFirst: true
    endings: [s, es]
    owners: de *
    ownRooms: (habitación|cuarto|dormitorio|recámara|pieza) de *
    bedrooms: dormitorio | habitación | recámara | cuarto infantil | cuarto de los niños
    numbered:
      - "planta * | * planta | piso * | * piso | nivel *"
      - "habitación * | habitación número * | cuarto * | dormitorio * | recámara *"

words:
  - means:
      role: noun
      standsFor: exterior | fuera | afuera | jardín | patio | terraza | porche | balcón | fachada | garden | porch | outside
      unless: interior
    say: fuera | afuera | exterior | exteriores
  - means:
      role: noun
      standsFor: niño | niña | infantil | bebé | peque | habitación de * | cuarto de * | dormitorio de *
      unless: mamá | papá | padres | abuela | abuelo | invitados | principal | baño | matrimonio | estar | lavado
    say: (habitación|habitaciones|cuarto|cuartos|dormitorio) (de los (niños|chicos|peques)|del (niño|peque)|de la niña)
  - means: { role: noun, oneOf: true, standsFor: bebé | nursery }
    say: (habitación|cuarto) del bebé
  - means: { role: noun, oneOf: true, standsFor: dormitorio | habitación | recámara | bedroom }
    say: mi (habitación|cuarto|dormitorio|recámara|pieza)
  - means:
      {
        role: noun,
        oneOf: true,
        standsFor: dormitorio | principal | matrimonio | padres,
        unless: invitados | niño | baño,
      }
    say: nuestr(o|a) (habitación|cuarto|dormitorio|recámara)
  - means: { role: noun, standsFor: dormitorio | habitación | recámara | bedroom }
    say: dormitorios | recámaras
  - means:
      {
        role: noun,
        standsFor: planta baja | abajo | inferior | downstairs | ground floor,
        otherwise: 1 planta | planta 1 | 1 piso,
      }
    say: abajo | planta (baja|inferior) | piso (bajo|inferior) | (planta|piso|parte) de abajo
  - means:
      {
        role: noun,
        standsFor: planta alta | arriba | superior | upstairs | 2 planta | segundo piso,
        otherwise: 1 planta | planta 1 | 1 piso,
      }
    say: arriba | planta (alta|superior) | piso superior | (planta|piso|parte) de arriba
  - means:
      kind: door
      standsFor: principal | entrada | calle | recibidor | front door | entrance
      unless: trasera | atrás | garaje | patio | jardín | terraza | trastero | dormitorio
    say: puerta (principal|de [la] entrada|de la calle|de [la] casa)
  - means: { kind: light, standsFor: techo | plafón | principal | ceiling, unless: ventilador }
    say: luz (grande|principal|general)
  - means: { kind: fan, narrow: true, standsFor: extractor | campana | extracción }
    say: extractor | campana extractora
  - means: { verb: turn_on, standsFor: cargador coche | wallbox | car charger }
    say: (carga|cargue|cargar) el (coche|carro|auto)
  - means: { anyPlace: true }
    say: planta | piso | habitación | habitaciones | cuarto
  # Things in their own right: "el horno" is not the Luz del horno.
  - means: { thing: true, role: noun }
    say: |
      coche | carro | gato | perro | horno | vitrocerámica | nevera | frigorífico | refrigerador | congelador | microondas | lavavajillas
      lavadora | secadora | hervidor | tostadora | impresora | ordenador | computadora | móvil | celular | teléfono | portátil | router | consola | timbre
  - means: { thing: true }
    say: ventilador | tele | tv
  # A name that begins with one of these is that of a setting or an indicator.
  - means: { accessory: true, role: noun }
    say: indicador | led de estado | luz (de estado|indicadora|del horno|de la nevera) | bloqueo (infantil|para niños) | zumbador | no molestar
