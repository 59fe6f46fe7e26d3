"""Waymark: the Django project and the travel product built on `memory`."""

import gc

from memory.released import serve
from travel.released import MOVES

serve(MOVES)
# By default Python looks for cycles after every 700 new objects: a fifth of a start-up's time.
gc.set_threshold(50_000)
