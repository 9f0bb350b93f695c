import { expose } from 'comlink'
import { tracePaths } from './paths.ts'

expose(tracePaths)
