"""Ex Novo, by Martin Nerurkar and Konstantinos Dimopoulos: a city and its history, made together."""
