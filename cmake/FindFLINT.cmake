# FLINT 2.9 ships neither a CMake package nor a pkg-config file. Defines FLINT::FLINT and GMP::GMP.
find_path(GMP_INCLUDE_DIR gmp.h)
find_library(GMP_LIBRARY gmp)
find_path(FLINT_INCLUDE_DIR flint/fmpz_poly.h)
find_library(FLINT_LIBRARY flint)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(FLINT
  REQUIRED_VARS FLINT_LIBRARY FLINT_INCLUDE_DIR GMP_LIBRARY GMP_INCLUDE_DIR
  REASON_FAILURE_MESSAGE "install FLINT and GMP (Debian and Ubuntu: libflint-dev libgmp-dev)")

foreach(name GMP FLINT)
  if(FLINT_FOUND AND NOT TARGET ${name}::${name})
    add_library(${name}::${name} UNKNOWN IMPORTED)
    set_target_properties(${name}::${name} PROPERTIES
      IMPORTED_LOCATION "${${name}_LIBRARY}"
      INTERFACE_INCLUDE_DIRECTORIES "${${name}_INCLUDE_DIR}")
  endif()
endforeach()
