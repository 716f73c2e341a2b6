"""Tian Da Keng (填大坑), a stud game that is scored in points.

Throughout, players are counted in the order of play: the banker, and then counter-clockwise.
"""

GAME = "tian-da-keng"
