"""`cockpit doctor`

report    the sections, and how they are written
findings  what each section looks at
linux     what only Linux tells: who has a port open, and which bridges have no port
"""
