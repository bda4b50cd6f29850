/* Usage: play-core CORE SYSTEM_FOLDER SAVE_FOLDER RUN
 * Plays a recorded run in a libretro core, and prints a hash of all its pictures. */
#include "base/checksum.h"
#include "libretro/front_end.h"

#include <inttypes.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    if (argc != 5 || !front_end_open(argv[1], argv[2], argv[3]))
        return 2;
    front.option = "handhold_threads";
    front.value = "1";
    uint32_t hash = HASH_START;
    int pictures = 0;
    /* A load takes any number of ticks. The run is under way once it makes a sound. */
    for (bool loaded = front_end_load(argv[4]); loaded && !front.has_shut_down;) {
        front.run();
        hash = front.loudest ? hash_word(hash, front.picture_hash) : hash;
        pictures += front.loudest != 0;
    }
    printf("pictures=%d hash=%08" PRIx32 "\n%s", pictures, hash, front.message);
    front_end_close();
    return front.message[0] != 0;
}
