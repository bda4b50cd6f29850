/* The fuzzers' build has stb call this in place of its compressor. It is quick, and it leaves each
 * word of a level where a mutation can change it. */
#ifndef FUZZ_PLAIN_ZLIB_H
#define FUZZ_PLAIN_ZLIB_H

#define STBIW_ZLIB_COMPRESS plain_zlib

/* A zlib stream of stored blocks, with no check value. The caller frees it. */
unsigned char *plain_zlib(const unsigned char *data, int size, int *packed_size, int effort);

#endif
