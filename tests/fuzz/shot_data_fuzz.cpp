// A libFuzzer target for the reader of shot definitions: any input gives types that can be fired, or is a Fault.

#include "argand/assets/atlas.hpp"
#include "argand/bullets/tables.hpp"
#include "memory_files.hpp"

using namespace argand;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    const MemoryFiles files(data, size);
    const ShotData shots = shot_data("input", {"game.cpp", 1});
    for (const int id : shots.ids()) TypeTable().find(shots[id], {});
    return 0;
} catch (const Fault&) {
    return 0;
}
