#include "bench/peers/llvmpipe.h"

#include "camera/projection.h"
#include "render/texture.h"
#include "render/view.h"

#define GL_GLEXT_PROTOTYPES
#include <GL/osmesa.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define ATLAS_SIDE 2048
#define NEAR 2.0
#define FAR 32768.0

typedef struct {
    float position[3], texture[2], light[2];
} vertex_t;

/* The triangles in view that have one texture. */
typedef struct {
    GLuint name;
    GLuint *indices;
    GLsizei count;
} batch_t;

struct llvmpipe {
    OSMesaContext context;
    const level_t *level;
    int width, height;
    batch_t *batches;
    view_t view;
};

static GLuint new_texture(GLint smaller, GLint larger)
{
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, smaller);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, larger);
    return name;
}

static GLuint upload_texture(const texture_t *texture, uint32_t *texels)
{
    const mip_t *full = &texture->mips[0];
    pixel_t *next = (pixel_t *)texels;
    for (int y = 0; y < full->height; y++)
        for (int x = 0; x < full->width; x++)
            *next++ = full->texels[y * (full->width + TEXTURE_EXTRA_COLUMNS) + x];
    GLuint name = new_texture(GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, full->width, full->height, 0, GL_RGB,
                 GL_UNSIGNED_SHORT_5_6_5, texels);
    glGenerateMipmap(GL_TEXTURE_2D);
    return name;
}

/* Packs the light onto shelves, and notes where each surface's went. */
static bool upload_light(const level_t *level, uint32_t *atlas, int (*places)[2])
{
    int x = 0, y = 0, shelf = 0;
    for (uint32_t i = 0; i < level->surfaces.count; i++) {
        const surface_t *surface = &level->surfaces.items[i];
        int width = surface_light_count(surface, 0), height = surface_light_count(surface, 1);
        if (x + width > ATLAS_SIDE) {
            y += shelf;
            x = shelf = 0;
        }
        if (width > ATLAS_SIDE || y + height > ATLAS_SIDE)
            return false;
        const uint8_t *sample = level->light.items + surface->first_light;
        for (int at = 0; at < width * height; at++)
            atlas[(y + at / width) * ATLAS_SIDE + x + at % width] =
                level->world.light_colours[*sample++];
        places[i][0] = x;
        places[i][1] = y;
        x += width;
        shelf = int_max(shelf, height);
    }
    glActiveTexture(GL_TEXTURE1);
    glEnable(GL_TEXTURE_2D);
    new_texture(GL_LINEAR, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, ATLAS_SIDE, ATLAS_SIDE, 0, GL_BGRA, GL_UNSIGNED_BYTE,
                 atlas);
    glActiveTexture(GL_TEXTURE0);
    glEnable(GL_TEXTURE_2D);
    return true;
}

static vertex_t make_vertex(vec3_t at, const surface_t *surface, const mip_t *full,
                            const int place[2])
{
    vertex_t vertex = {
        .position = {fix16_to_float(at.x), fix16_to_float(at.y), fix16_to_float(at.z)}};
    for (int i = 0; i < 2; i++) {
        double texel = fix16_to_dbl(vec3_dot(surface->axis[i], vec3_sub(at, surface->origin)));
        vertex.texture[i] = (float)((texel + surface->shift[i]) / (i ? full->height : full->width));
        vertex.light[i] =
            (float)((place[i] + 0.5 + texel / (1 << surface->light_shift)) / ATLAS_SIDE);
    }
    return vertex;
}

static const void *offset(size_t bytes)
{
    return (const void *)bytes; /* NOLINT(performance-no-int-to-ptr): OpenGL's way */
}

static void upload_vertices(const vertex_t *vertices, size_t count)
{
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *vertices), vertices, GL_STATIC_DRAW);
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(3, GL_FLOAT, sizeof *vertices, offset(0));
    for (GLenum unit = 0; unit < 2; unit++) {
        glClientActiveTexture(GL_TEXTURE0 + unit);
        glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        glTexCoordPointer(2, GL_FLOAT, sizeof *vertices,
                          offset(unit ? offsetof(vertex_t, light) : offsetof(vertex_t, texture)));
    }
}

static bool upload_level(llvmpipe_t *peer, arena_t *memory, const texture_t *const *textures)
{
    const level_t *level = peer->level;
    uint32_t *scratch = ARENA_NEW(memory, uint32_t, (size_t)ATLAS_SIDE * ATLAS_SIDE);
    int(*places)[2] = arena_alloc(memory, level->surfaces.count, sizeof *places);
    vertex_t *vertices = ARENA_NEW(memory, vertex_t, level->corners.count);
    peer->batches = ARENA_NEW(memory, batch_t, level->textures.count);
    if (!scratch || !places || !vertices || !peer->batches || !upload_light(level, scratch, places))
        return false;
    glPixelStorei(GL_UNPACK_ALIGNMENT, 2);
    for (uint32_t i = 0; i < level->textures.count; i++) {
        peer->batches[i] =
            (batch_t){upload_texture(textures[i], scratch),
                      ARENA_NEW(memory, GLuint, 3 * (size_t)level->corners.count), 0};
        if (!peer->batches[i].indices)
            return false;
    }
    for (uint32_t i = 0; i < level->faces.count; i++) {
        const face_t *face = &level->faces.items[i];
        const surface_t *surface = &level->surfaces.items[face->surface];
        for (uint32_t j = face->first_corner; j < face->first_corner + face->corner_count; j++)
            vertices[j] = make_vertex(level->vertices.items[level->corners.items[j]], surface,
                                      &textures[surface->texture]->mips[0], places[face->surface]);
    }
    upload_vertices(vertices, level->corners.count);
    return true;
}

static void set_air(const ambience_t *ambience)
{
    GLfloat colour[4] = {0};
    for (int i = 0; i < 3; i++)
        colour[i] = (GLfloat)colour_channel(ambience->fog_colour, i) / UINT8_MAX;
    glClearColor(colour[0], colour[1], colour[2], 1);
    glEnable(GL_FOG);
    glFogi(GL_FOG_MODE, GL_LINEAR);
    glFogfv(GL_FOG_COLOR, colour);
    glFogf(GL_FOG_START, fix16_to_float(ambience->fog_start));
    glFogf(GL_FOG_END, fix16_to_float(ambience->fog_end));
    glDisable(GL_DITHER);
    glEnable(GL_DEPTH_TEST);
}

llvmpipe_t *llvmpipe_create(arena_t *memory, const level_t *level, const char *const *folders,
                            const canvas_t *canvas, report_t *report)
{
    const texture_t **textures = textures_load(memory, level, folders, report);
    llvmpipe_t *peer = ARENA_NEW(memory, llvmpipe_t, 1);
    if (!textures || !peer || setenv("LP_NUM_THREADS", "0", 1) != 0)
        return NULL;
    *peer = (llvmpipe_t){OSMesaCreateContextExt(OSMESA_RGB_565, 16, 0, 0, NULL), level,
                         canvas->width, .height = canvas->height};
    if (!peer->context ||
        !OSMesaMakeCurrent(peer->context, canvas->pixels, GL_UNSIGNED_SHORT_5_6_5, canvas->width,
                           canvas->height) ||
        !strstr((const char *)glGetString(GL_RENDERER), "llvmpipe") ||
        !upload_level(peer, memory, textures)) {
        report_error(report, "llvmpipe", 0, "it would not start, or the level is too large for it");
        return NULL;
    }
    OSMesaPixelStore(OSMESA_Y_UP, 0);
    set_air(&level->world.ambience);
    return peer;
}

void llvmpipe_destroy(llvmpipe_t *peer)
{
    OSMesaDestroyContext(peer->context);
}

static bool is_in_view(const view_t *view, const draw_node_t *node)
{
    uint32_t all_outside = OUT_ALL;
    for (int i = 0; i < 8 && all_outside; i++) {
        vec3_t point;
        for (int axis = 0; axis < 3; axis++)
            point.axis[axis] =
                (node->centre[axis] + (i >> axis & 1 ? 1 : -1) * node->reach[axis]) * FIX_ONE;
        corner_t corner;
        (void)view_place(view, &point, &corner);
        all_outside &= corner.outside;
    }
    return !all_outside;
}

/* Front to back, so that the depth test saves what it can. */
static void gather(llvmpipe_t *peer, const draw_node_t *node)
{
    const level_t *level = peer->level;
    if (!is_in_view(&peer->view, node))
        return;
    for (uint32_t i = 0; i < node->face_count; i++) {
        const face_t *face = &level->faces.items[node->first_face + i];
        const surface_t *surface = &level->surfaces.items[face->surface];
        batch_t *batch = &peer->batches[surface->texture];
        if (surface->look & SURFACE_SHOWS_SKY ||
            view_height_over(&peer->view, &surface->plane) <= 0)
            continue;
        for (uint32_t j = 2; j < face->corner_count; j++) {
            batch->indices[batch->count++] = face->first_corner;
            batch->indices[batch->count++] = face->first_corner + j - 1;
            batch->indices[batch->count++] = face->first_corner + j;
        }
    }
    int near = view_height_over(&peer->view, &node->plane) < 0;
    for (int i = 0; i < 2; i++)
        if (node->children[near ^ i] != DRAW_NO_CHILD)
            gather(peer, &level->draw_nodes.items[node->children[near ^ i]]);
}

void llvmpipe_draw(llvmpipe_t *peer, const viewpoint_t *viewpoint)
{
    double half_pixel =
        NEAR / 2 / fix16_to_dbl(viewpoint_focal_length(viewpoint, peer->width, peer->height));
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glFrustum(-peer->width * half_pixel, peer->width * half_pixel, -peer->height * half_pixel,
              peer->height * half_pixel, NEAR, FAR);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    glRotated(-90 - fix16_to_dbl(turn_to_degrees(viewpoint->pitch)), 1, 0, 0);
    glRotated(90 - fix16_to_dbl(angle_to_degrees(viewpoint->yaw)), 0, 0, 1);
    glTranslated(-fix16_to_dbl(viewpoint->eye.x), -fix16_to_dbl(viewpoint->eye.y),
                 -fix16_to_dbl(viewpoint->eye.z));

    view_set(&peer->view, viewpoint, peer->width, peer->height);
    gather(peer, peer->level->draw_nodes.items);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    for (batch_t *batch = peer->batches; batch < peer->batches + peer->level->textures.count;
         batch++) {
        if (batch->count == 0)
            continue;
        glBindTexture(GL_TEXTURE_2D, batch->name);
        glDrawElements(GL_TRIANGLES, batch->count, GL_UNSIGNED_INT, batch->indices);
        batch->count = 0;
    }
    glFinish();
}
