#include "compile/palette.h"

#include "compile/point.h"

#define CELL_BITS 6 /* a channel */

struct shade {
    point_t sum;
    double count;
    uint8_t index;
};

/* The shades that share one colour of the palette. */
typedef struct {
    struct shade **shades;
    uint32_t count;
    point_t mean;
    int widest; /* channel */
    double spread;
} cluster_t;

static uint32_t cell_of(const uint8_t *rgb)
{
    uint32_t cell = 0;
    for (int i = 0; i < RGB_BYTES; i++)
        cell = cell << CELL_BITS | rgb[i] >> (8 - CELL_BITS);
    return cell;
}

void palette_count(job_t *job, palette_t *palette, const uint8_t *rgb, size_t count)
{
    if (!palette->shade_of_cell)
        palette->shade_of_cell = JOB_NEW(job, uint32_t, 1 << RGB_BYTES * CELL_BITS);
    for (; count > 0; count--, rgb += RGB_BYTES) {
        uint32_t *number = &palette->shade_of_cell[cell_of(rgb)];
        if (*number == 0) {
            LIST_ADD(job, palette->shades, (struct shade){.count = 0});
            *number = palette->shades.count;
        }
        struct shade *shade = &palette->shades.items[*number - 1];
        shade->sum = point_add(shade->sum, point(rgb[0], rgb[1], rgb[2]));
        shade->count++;
    }
}

static point_t colour_of(const struct shade *shade)
{
    return point_scale(shade->sum, 1 / shade->count);
}

/* Shades are weighted by the root of their count, so that a small lamp keeps its colour. */
static cluster_t make_cluster(struct shade **shades, uint32_t count)
{
    cluster_t cluster = {shades, count, .spread = 0};
    double total = 0;
    for (uint32_t i = 0; i < count; i++) {
        cluster.mean = point_along(cluster.mean, colour_of(shades[i]), sqrt(shades[i]->count));
        total += sqrt(shades[i]->count);
    }
    cluster.mean = point_scale(cluster.mean, 1 / real_max(total, 1));
    point_t spreads = point(0, 0, 0);
    for (uint32_t i = 0; i < count && count > 1; i++) {
        point_t off = point_sub(colour_of(shades[i]), cluster.mean);
        spreads = point_along(spreads, point(off.x * off.x, off.y * off.y, off.z * off.z),
                              sqrt(shades[i]->count));
    }
    cluster.widest = point_main_axis(spreads);
    cluster.spread = spreads.x + spreads.y + spreads.z;
    return cluster;
}

static void split(cluster_t *cluster, cluster_t *other)
{
    struct shade **shades = cluster->shades;
    uint32_t low = 0;
    for (uint32_t i = 0; i < cluster->count; i++)
        if (colour_of(shades[i]).axis[cluster->widest] < cluster->mean.axis[cluster->widest]) {
            struct shade *darker = shades[i];
            shades[i] = shades[low];
            shades[low++] = darker;
        }
    *other = make_cluster(shades + low, cluster->count - low);
    *cluster = make_cluster(shades, low);
}

void palette_choose(job_t *job, palette_t *palette, uint32_t colours[LIGHT_COLOURS])
{
    struct shade **shades = JOB_NEW(job, struct shade *, palette->shades.count);
    for (uint32_t i = 0; i < palette->shades.count; i++)
        shades[i] = &palette->shades.items[i];
    cluster_t *clusters = JOB_NEW(job, cluster_t, LIGHT_COLOURS);
    clusters[0] = make_cluster(shades, palette->shades.count);
    for (int count = 1; count < LIGHT_COLOURS; count++) {
        cluster_t *worst = clusters;
        for (int i = 1; i < count; i++)
            worst = clusters[i].spread > worst->spread ? &clusters[i] : worst;
        if (worst->spread > 0)
            split(worst, &clusters[count]);
    }
    for (int i = 0; i < LIGHT_COLOURS; i++) {
        colours[i] = 0;
        for (int channel = 0; channel < RGB_BYTES; channel++)
            colours[i] = colours[i] << 8 | (uint32_t)real_round(clusters[i].mean.axis[channel]);
        for (uint32_t j = 0; j < clusters[i].count; j++)
            clusters[i].shades[j]->index = (uint8_t)i;
    }
}

void palette_apply(const palette_t *palette, uint8_t *rgb, size_t count)
{
    for (size_t i = 0; i < count; i++)
        rgb[i] =
            palette->shades.items[palette->shade_of_cell[cell_of(rgb + i * RGB_BYTES)] - 1].index;
}
