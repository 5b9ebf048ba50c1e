# Someone else's project. ../run.sh copies it out of the checkout and adds the sources.
cmake_minimum_required(VERSION 3.13)
project(game C CXX)

find_package(PkgConfig REQUIRED)
pkg_check_modules(WFC REQUIRED IMPORTED_TARGET wfc>=0.1)
pkg_check_modules(WFC_FORMATS REQUIRED IMPORTED_TARGET wfc-formats)

add_executable(minimal minimal.c)
target_link_libraries(minimal PkgConfig::WFC)
add_executable(caller caller.cpp)
target_link_libraries(caller PkgConfig::WFC)
add_executable(measure measure.c)
target_link_libraries(measure PkgConfig::WFC_FORMATS)
