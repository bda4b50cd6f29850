/* A level drawn by Mesa's llvmpipe on one thread: what a game with no GPU would otherwise use. It
 * has the same faces, textures, light and fog, in static buffers, culled by the same tree. It is
 * spared the sky, for which it only clears. */
#ifndef PEERS_LLVMPIPE_H
#define PEERS_LLVMPIPE_H

#include "camera/viewpoint.h"
#include "level/level.h"
#include "render/canvas.h"

typedef struct llvmpipe llvmpipe_t;

/* It draws into `canvas`, whose pitch must be its width. NULL on failure. */
llvmpipe_t *llvmpipe_create(arena_t *memory, const level_t *level, const char *const *folders,
                            const canvas_t *canvas, report_t *report);
void llvmpipe_destroy(llvmpipe_t *peer);

void llvmpipe_draw(llvmpipe_t *peer, const viewpoint_t *viewpoint);

#endif
