/* A checksum for stored files, and a quicker hash for states and pictures. Neither is secure. */
#ifndef BASE_CHECKSUM_H
#define BASE_CHECKSUM_H

#include "base/common.h"

/* The CRC-32 of zip and PNG. */
uint32_t checksum_crc32(const void *data, size_t size);

#define HASH_START 0x811c9dc5U

/* Folds one word into a running hash. Any change to one word changes the result. */
static inline uint32_t hash_word(uint32_t hash, uint32_t word)
{
    hash = (hash ^ word) * 0x9e3779b1U;
    return hash ^ hash >> 15;
}

uint32_t hash_bytes(uint32_t hash, const void *data, size_t size);

#endif
