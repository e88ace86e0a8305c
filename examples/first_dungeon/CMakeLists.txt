cmake_minimum_required(VERSION 3.22)
project(FirstDungeon LANGUAGES CXX)

set(UNDERCROFT_GIT "" CACHE STRING "A repository to build Undercroft from, if it is not installed")
set(UNDERCROFT_TAG main CACHE STRING "Its tag or commit")

if(UNDERCROFT_GIT)
    include(FetchContent)
    FetchContent_Declare(Undercroft GIT_REPOSITORY "${UNDERCROFT_GIT}" GIT_TAG "${UNDERCROFT_TAG}")
    FetchContent_MakeAvailable(Undercroft)
else()
    find_package(Undercroft 1 REQUIRED)
endif()

add_executable(first_dungeon first_dungeon.cpp)
target_link_libraries(first_dungeon PRIVATE Undercroft::Undercroft)
