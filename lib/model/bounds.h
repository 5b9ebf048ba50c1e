// The limits of docs/models.md that the public headers do not name.
#ifndef WFC_MODEL_BOUNDS_H
#define WFC_MODEL_BOUNDS_H

enum {
    // In all the samples of a model.
    MAX_SAMPLE_CELLS = 1 << 26,
    // In all its patterns. Only large 3D ones come near it.
    MAX_MODEL_VALUES = 1 << 25,
    // Different pairs of values in the samples of an adjacent model. A noisy photograph can
    // pass this with few enough colours.
    MAX_TOUCHING = 1 << 21,
    // Pairs of states, with their turns and mirror images. It has room for those of MAX_TOUCHING.
    MAX_PAIRS = 1 << 25
};

#endif
