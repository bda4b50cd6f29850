#include "fbdev/iec958.h"

#include <limits.h>

enum {
    BLOCK_FRAMES = 192,
    SAMPLE_SHIFT = 12,
    STATUS_SHIFT = 30,
    PARITY_SHIFT = 31,

    /* The preambles, as ALSA numbers them. */
    STARTS_BLOCK = 8,
    LEFT = 2,
    RIGHT = 4,
};

/* Each frame of a block carries one bit: consumer PCM, free to copy, original, 48 kHz, 16 bits. */
static const uint8_t STATUS[BLOCK_FRAMES / CHAR_BIT] = {0x04, 0x82, 0x00, 0x02, 0x02};

static uint32_t subframe(int16_t sample, uint32_t status, uint32_t preamble)
{
    uint32_t word = (uint32_t)(uint16_t)sample << SAMPLE_SHIFT | status << STATUS_SHIFT;
    return word | (uint32_t)__builtin_parity(word) << PARITY_SHIFT | preamble;
}

void iec958_pack(iec958_t *stream, const int16_t *samples, int frames, uint32_t *subframes)
{
    for (; frames > 0; frames--) {
        int frame = stream->frame;
        uint32_t status = STATUS[frame / CHAR_BIT] >> frame % CHAR_BIT & 1;
        *subframes++ = subframe(*samples++, status, frame == 0 ? STARTS_BLOCK : LEFT);
        *subframes++ = subframe(*samples++, status, RIGHT);
        stream->frame = frame + 1 < BLOCK_FRAMES ? frame + 1 : 0;
    }
}
