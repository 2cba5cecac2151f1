"""Learn: a path of short steps, from giving marks to beating the club player.

`path.py` has the steps as data, `tasks.py` the kinds of task that they are made of, and `runner.py`
plays them. None of it but a race waits for the coach.
"""

from codebreaker.session.features.learn.overview import lesson_link, next_line, show
from codebreaker.session.features.learn.runner import begin, start

__all__ = ["begin", "lesson_link", "next_line", "show", "start"]
