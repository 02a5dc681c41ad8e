"""The dice duel: its state machine, which `state` introduces, with its screens and radio."""
