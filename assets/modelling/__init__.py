"""The source of the built-in kit's OBJ, MTL and PNG files.

Run `python3 -m assets.modelling` from the top of the repository to write them again. The kit's
manifest is not generated: the measures in it are frozen, so that better art moves nothing.
"""
