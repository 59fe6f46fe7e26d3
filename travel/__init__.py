"""Waymark: the Django project and the travel product built on `memory`."""

from memory.released import serve
from travel.released import MOVES

serve(MOVES)
