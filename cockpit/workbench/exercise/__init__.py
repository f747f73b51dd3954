"""`cockpit test`

drills   what each kind of instrument is put through
round    all of them on their boards, and how far they have come
page     the keys, and what is on the screen
command  live on a terminal, or else once through
"""
