/* The level while it is being built: the lists of level_t, able to grow. */
#ifndef COMPILE_OUTPUT_H
#define COMPILE_OUTPUT_H

#include "compile/job.h"
#include "compile/numbering.h"
#include "level/level.h"

typedef struct {
    world_t world;
    LIST(entity_t) entities;
    LIST(string_ref_t) textures;
    LIST(collision_node_t) collision_nodes;
    index_list_t leaf_brushes;
    LIST(brush_t) brushes;
    LIST(brush_side_t) sides;
    LIST(normal_t) normals;
    LIST(draw_node_t) draw_nodes;
    LIST(face_t) faces;
    index_list_t corners;
    LIST(vec3_t) vertices;
    LIST(surface_t) surfaces;
    LIST(uint8_t) light;
    LIST(char) strings;
    LIST(mover_t) movers;
    LIST(brush_outline_t) outlines;
    LIST(vec3_t) outline_points;

    LIST(int) entity_lines; /* in the map, for messages */
    numbering_t texture_numbers, normal_numbers, vertex_numbers;
} output_t;

string_ref_t output_string(job_t *job, output_t *output, const char *text);

/* These store each distinct value once, and give its index. */
uint32_t output_texture(job_t *job, output_t *output, const char *name);
uint32_t output_normal(job_t *job, output_t *output, normal_t normal);
uint32_t output_vertex(job_t *job, output_t *output, vec3_t vertex);

/* It shares the lists, and has no texture flags. */
level_t output_level(const output_t *output);

void output_write(job_t *job, const output_t *output, buffer_t *lvl);

#endif
