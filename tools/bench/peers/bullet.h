/* Capsule sweeps by Bullet: a convex hull for each brush, in its bounding-volume tree. */
#ifndef PEERS_BULLET_H
#define PEERS_BULLET_H

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bullet bullet_t;

bullet_t *bullet_create(float radius, float height);
void bullet_destroy(bullet_t *peer);

/* Each plane is its outward normal and its distance. */
void bullet_add_brush(bullet_t *peer, const float (*planes)[4], int count);

/* After the last brush. */
void bullet_balance(bullet_t *peer);

/* Of the capsule's middle. Gives the share of the way that was free. */
float bullet_sweep(const bullet_t *peer, const float from[3], const float to[3]);

#ifdef __cplusplus
}
#endif

#endif
