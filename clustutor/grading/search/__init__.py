"""Replaying a problem beside a sheet, over every open tie and convention."""
