/** What editors, compilers and version control keep in a project, by its path from the project's folder. */
export const NOT_THE_STUDENTS = /(^|\/)(\.[^/]+|__MACOSX|node_modules)(\/|$)|(^|\/)(out|bin|build|target)\//
