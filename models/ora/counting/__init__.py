"""What is left of a game or a plan, counted for the models. No module here builds one."""
