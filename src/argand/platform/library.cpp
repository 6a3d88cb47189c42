#include "argand/platform/library.hpp"

#include <cxxabi.h>
#include <dlfcn.h>

#include <cstdlib>
#include <memory>
#include <string>
#include <string_view>

#include "argand/base/error.hpp"

namespace argand {

UndefinedSymbol::UndefinedSymbol(const std::string& name)
    : Error(demangled(name) + " is used but not defined"), symbol(name) {}

SharedLibrary::SharedLibrary(const std::filesystem::path& file) : handle_(dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL)) {
    if (handle_) return;
    constexpr std::string_view undefined = "undefined symbol: ";
    const std::string message = dlerror();
    if (const std::size_t at = message.find(undefined); at != std::string::npos)
        throw UndefinedSymbol(message.substr(at + undefined.size()));
    throw Error(message);
}

void* SharedLibrary::symbol(const char* name) const { return dlsym(handle_, name); }

std::string demangled(const std::string& symbol) {
    if (!symbol.starts_with("_Z")) return symbol;  // A variable called i would be taken for the type int.
    const std::unique_ptr<char, void (*)(void*)> name(abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr),
                                                      std::free);
    return name ? name.get() : symbol;
}

std::string exported_name_of(const void* address) {
    Dl_info found{};
    return dladdr(address, &found) != 0 && found.dli_saddr == address ? demangled(found.dli_sname) : "";
}

std::filesystem::path engine_library_file() {
    static const char within_library = 0;
    Dl_info library{};
    dladdr(&within_library, &library);
    return std::filesystem::canonical(library.dli_fname);
}

}  // namespace argand
