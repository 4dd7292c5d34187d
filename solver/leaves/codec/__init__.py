"""Between the plain rules and the kernel: the encoding, and the network's weights."""
