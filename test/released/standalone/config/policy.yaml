rules:
  - name: switch.direct_kitchen_kettle turn_on
    entity: switch.direct_kitchen_kettle
    action: turn_on
    decision: deny
