from argparse import ArgumentParser


def help_of(configure, *arguments):
    """Return what --help says of these arguments of a command, without argparse's own words."""
    parser = ArgumentParser()
    configure(parser)
    actions = {action.dest: action for action in parser._actions}
    return " ".join(f"{actions[name].metavar} {actions[name].help}" for name in arguments)
