// The parts of JupyterLite that the extension uses, after @jupyterlite/services.

export interface Message {
  channel: string;
  header: {msg_id: string; msg_type: string; session: string};
  parent_header: Partial<Message["header"]>;
  metadata: object;
  content: {execution_state?: string; [field: string]: unknown};
}

export interface KernelOptions {
  id: string;
  name: string;
  location: string;
  sendMessage(message: Message): void;
}

export interface Entry {
  name: string;
  path: string;
  type: string;
  last_modified: string;
  format: string | null;
  content: any;
}

export interface Contents {
  get(path: string, options?: {content: boolean; format?: string}): Promise<Entry>;
  save(path: string, entry: Partial<Entry>): Promise<Entry>;
}

export interface Signal {
  emit(value: undefined): void;
}

export interface KernelSpecs {
  register(kernel: {spec: object; create(options: KernelOptions): Promise<object>}): void;
}

export interface KernelClient {
  interrupt(id: string): Promise<void>;
}
