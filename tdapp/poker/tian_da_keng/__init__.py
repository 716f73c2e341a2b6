"""Tian Da Keng (填大坑), a stud game that is scored in points."""
