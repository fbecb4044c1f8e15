// The functions that the module imports. client/web/src/device/worker.ts defines them.
#pragma once

#include <cstddef>

extern "C" {

/// Takes the answer to the request, as JSON.
void hostAnswer(const char* text, std::size_t size);

/// Milliseconds on a clock that never jumps.
double hostNow();

/// Takes the share of a long search that is done, up to 1.
void hostProgress(double share);

/// Copies the weights of the game with this name, which must have this size.
void hostWeights(const char* game, std::size_t gameSize, void* into, std::size_t size);
}
