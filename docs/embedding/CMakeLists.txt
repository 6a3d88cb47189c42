cmake_minimum_required(VERSION 4.4)
project(arena CXX)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

find_package(PkgConfig REQUIRED)
pkg_check_modules(argand REQUIRED IMPORTED_TARGET argand-core)
pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET sdl2>=2.0.18)

add_executable(arena arena.cpp draw.cpp main.cpp)
target_link_libraries(arena PRIVATE PkgConfig::argand PkgConfig::sdl2)
