# A sample of an owner's rules. Copy what you need to policy.yaml in the add-on's config folder.
# The strictest of your matching rules wins. Where none matches, the default policy holds.
version: 1

rules:
  - name: Never switch the freezer off
    entity: switch.freezer
    action: turn_off
    decision: deny

  - name: No unlocking at night
    domain: lock
    action: unlock
    time: 23:00-06:30
    decision: deny

  - name: Open the garage from my phone without a question
    device_class: garage
    action: open
    user: 0123456789abcdef0123456789abcdef
    decision: allow

  - name: The children's satellite cannot touch the heating
    satellite: assist_satellite.kids_room
    domain: [climate, water_heater]
    decision: deny

  - name: Try the new blinds without moving them
    entity: cover.office_*
    decision: dry_run

  - name: Quiet in the bedroom
    area: Bedroom
    range:
      volume: { max: 40 }

# At these satellites, "all the lights" means those of the room.
confine:
  - assist_satellite.kids_room

limits:
  per_speaker: 60
  per_device: 40
