# What travel adds to the lists of the same names in memory/language/lexicon.yaml.

one_off: on this trip, в эту поездку, в этой поездке

passport_words: travel document

other_number_words: booking, reservation, pnr, flight, frequent flyer, miles, room, брон*, рейс*

not_memories: booking*, reservation*, брон*

not_card_words: booking number, booking reference, frequent flyer, номер брони*
