"""Open the window straight at a table."""


def add_arguments(parser):
    pass


def run(a):
    pass


run_title = run
