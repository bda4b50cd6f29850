/* The game's version. The packages read theirs from here too. */
#ifndef BASE_VERSION_H
#define BASE_VERSION_H

#define HANDHOLD_VERSION "0.2.0"

#endif
