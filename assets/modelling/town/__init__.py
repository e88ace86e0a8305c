"""The town kit. Each module is made on a square from -1 to 1 in x and z, and faces +Z."""
