from django.apps import AppConfig

from catalog import slot


class RunsConfig(AppConfig):
    name = "soup.runs"

    def ready(self) -> None:
        from soup.runs import registry

        slot.executor = slot.Executor(
            executes=registry.is_available,
            html_template="runs/start.html",
            markdown_template="runs/start.md",
            index_template="runs/index.md",
        )
