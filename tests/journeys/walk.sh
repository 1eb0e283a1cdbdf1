# Writes walk.world.json, a game of two rooms that is won by walking right and then left.

# rows ROW: a room's cells, with ROW just above the floor.
rows() {
    for _ in {1..14}; do printf '"................................", '; done
    printf '"%s", "################################"' "$1"
}

# One item lies on the way to the second room, and the last is back behind the start.
cat >walk.world.json <<END
{
  "inkmine-world": 1, "name": "Walk", "player": "dot",
  "rooms": [
    {"name": "West", "place": [0, 0], "exits": {"right": "East"}, "start": {"at": [216, 104]},
     "cells": [$(rows ................................)],
     "items": [{"cell": [30, 14], "sprite": "dot"}, {"cell": [24, 14], "sprite": "dot"}]},
    {"name": "East", "place": [1, 0], "exits": {"left": "West"},
     "cells": [$(rows ....#...........................)]}
  ],
  "tiles": [
    {"symbol": ".", "name": "Air", "traits": ["empty"]},
    {"symbol": "#", "name": "Rock", "paper": "red", "traits": ["wall"]}
  ],
  "sprites": {"dot": {"frames": [["####", "####", "####", "####"]]}}
}
END
