"""Excusing what honest rounding explains."""
