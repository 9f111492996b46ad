"""Fresh problems: each method proposes candidates, and those whose solutions make good questions are kept."""

from clustutor.generator.course import Course, load_course
from clustutor.generator.like import Model
from clustutor.generator.paper import Order, generate

__all__ = ["Course", "Model", "Order", "generate", "load_course"]
