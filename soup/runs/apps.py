from functools import partial

from django.apps import AppConfig


class RunsConfig(AppConfig):
    name = "soup.runs"

    def ready(self) -> None:
        from catalog import runnable
        from soup.runs import registry as directory

        for flow in directory.MODULES:
            runnable.register(*flow, partial(directory.is_available, *flow))
