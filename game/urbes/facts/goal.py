"""U14: the census that wins the printed game."""

PRINTED_TARGET = 200
