#include "argand/platform/library.hpp"

#include <cxxabi.h>
#include <dlfcn.h>

#include <cstdlib>
#include <memory>
#include <string>
#include <string_view>

#include "argand/base/error.hpp"

namespace argand {
namespace {

// "…/library.so: undefined symbol: _Z5petalv" becomes "petal() is used but not defined".
std::string explain_load_failure(const std::string& message) {
    constexpr std::string_view undefined = "undefined symbol: ";
    const std::size_t at = message.find(undefined);
    if (at == std::string::npos) return message;
    const std::string symbol = message.substr(at + undefined.size());
    const std::unique_ptr<char, void (*)(void*)> name(abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr),
                                                      std::free);
    return (name ? name.get() : symbol) + " is used but not defined";
}

}  // namespace

SharedLibrary::SharedLibrary(const std::filesystem::path& file) : handle_(dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL)) {
    if (!handle_) throw Error(explain_load_failure(dlerror()));
}

void* SharedLibrary::symbol(const char* name) const { return dlsym(handle_, name); }

std::filesystem::path engine_library_file() {
    static const char within_library = 0;
    Dl_info library{};
    dladdr(&within_library, &library);
    return std::filesystem::canonical(library.dli_fname);
}

}  // namespace argand
