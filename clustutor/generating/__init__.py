"""Fresh problems: each method proposes candidates, and those whose solutions make good questions are kept."""

from clustutor.generating.course import Course, load_course
from clustutor.generating.like import Model
from clustutor.generating.paper import Order, generate, generate_text
from clustutor.generating.samplers import generatable_methods

__all__ = ["Course", "Model", "Order", "generatable_methods", "generate", "generate_text", "load_course"]
