"""Between the plain rules and the kernel: the encoding, the tables, and the weights."""
