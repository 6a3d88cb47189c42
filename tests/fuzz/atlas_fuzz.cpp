// A libFuzzer target for the reader of atlases: any input gives sprites that can be fired, or is a Fault.

#include "argand/assets/atlas.hpp"
#include "argand/assets/stock.hpp"
#include "argand/bullets/tables.hpp"
#include "memory_files.hpp"

using namespace argand;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    const MemoryFiles files(data, size);
    const Atlas art = atlas("input", {"game.cpp", 1});
    for (const std::string& name : art.names()) TypeTable().find(derive(bullets::ball, {.sprite = art[name]}), {});
    return 0;
} catch (const Fault&) {
    return 0;
}
