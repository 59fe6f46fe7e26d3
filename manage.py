#!/usr/bin/env python
from travel.cli import main

if __name__ == "__main__":
    main()
