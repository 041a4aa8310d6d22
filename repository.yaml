name: Bridle
